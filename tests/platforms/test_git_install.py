from tests.packaging.test_installs import install_and_play, repository  # noqa: F401


def test_an_install_from_git_compiles_the_whole_engine(tmp_path, repository):  # noqa: F811
    """It is not optimised, which would take minutes more."""
    version = install_and_play(tmp_path, f"git+{repository.as_uri()}", LUDOTECA_OPTIMISE="0")
    assert "(compiled)" in version
