import pytest

from ludoteca.core.decoding import read_text

TEXTS = ["Zé", "Ênio", "José, Ígor", "Zé\nBia\nAna", "a." * 500, "“Yoté” \N{EN DASH} 5 €\n"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", TEXTS, ids=lambda text: ascii(text[:12]))
def test_even_a_few_letters_read_as_they_were_saved(text, encoding):
    assert read_text(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["李明\n王芳", "🙂 Bia", "Zé Re\U00017000", "♠♥♦♣ ±∓ !?"])
def test_utf_8_is_never_taken_for_anything_else(text):
    assert read_text(text.encode()) == text
