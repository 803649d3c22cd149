from playwright.sync_api import expect


def test_the_invitation_opens_the_network_and_closes_it_again(visit, own_server):
    owner = visit(at=own_server)
    owner.page.goto(f"/#owner={own_server.owner_key}")
    expect(owner.page).to_have_url(f"{own_server.url}/")
    owner.sit(seats=["me", "open"])
    owner.press("Open to this network")
    owner.sees("No phone has connected yet")
    assert own_server.http.get("/ui/addresses").json()["shared"]
    owner.press("Close to other devices")
    expect(owner.page.get_by_text("works on this computer only")).to_be_visible()
    assert own_server.http.get("/ui/addresses").json()["alone"]


def test_a_browser_without_the_key_is_asked_for_it_then_backs_up_restores_and_stops(
    visit, own_server
):
    owner = visit(at=own_server)
    page, table = owner.page, owner.sit(seats=["me", "open"])
    owner.press("Open to this network")
    page.get_by_label("The owner's key").fill("não sei")
    owner.press("Continue")
    owner.sees("Only the owner can do this")
    page.get_by_label("The owner's key").fill(f" {own_server.owner_key.upper()} ")
    owner.press("Continue")
    with page.expect_download() as saved:
        owner.press("Save a backup")
    later = own_server.open()
    page.locator("[type=file]").set_input_files(saved.value.path())
    owner.press("Restore")
    owner.sees("The backup was restored")
    assert (table.get().status_code, later.get().status_code) == (200, 404)
    page.click("#stopping button")
    page.click("#stop-dialog .danger")
    expect(page.locator("#stopped")).to_be_visible()
    assert own_server.process.wait(30) == 0
