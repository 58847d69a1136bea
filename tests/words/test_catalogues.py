"""Every text has a translation that is current, compiled and safe to format."""

import gettext
import re
from functools import cache
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from tools import translations
from tools.translations import TRANSLATED, forms, messages

MEND = "run `python -m tools.translations`, and see docs/languages.md"
each_language = pytest.mark.parametrize("code", TRANSLATED)
template, read = cache(translations.extract), cache(translations.read)


def keys(catalogue):
    return {(message.context, *forms(message.id)) for message in messages(catalogue)}


def fields(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


@pytest.mark.parametrize(
    "key",
    [
        (None, "Hit"),
        (None, "You draw {card}."),  # inside an f-string
        (None, "{count} deck", "{count} decks"),
        ("decimal mark", "."),
        (None, "no such table: {name}; the nearest is {near}"),  # an error twice removed from InputError
        (None, "true or false"),
        (None, "The Owl"),
        (None, "Tick."),
    ],
)
def test_each_kind_of_text_is_extracted(key):
    assert key in keys(template())


def test_the_template_is_current():
    kept = read_po(BytesIO((translations.LOCALE / "messages.pot").read_bytes()))
    assert keys(kept) == keys(template()), MEND


@each_language
def test_no_text_is_missing_or_left_over(code):
    assert keys(read(code)) == keys(template()), MEND
    assert not read(code).obsolete, MEND


@each_language
def test_every_text_is_translated_and_none_is_fuzzy(code):
    assert [message.id for message in translations.untranslated(read(code))] == []


@each_language
def test_the_compiled_file_is_current(code):
    def contents(mo):
        compiled = gettext.GNUTranslations(BytesIO(mo))
        return compiled.info()["plural-forms"], {k: v for k, v in compiled._catalog.items() if k}

    kept = translations.po_path(code).with_suffix(".mo").read_bytes()
    assert contents(kept) == contents(translations.as_mo(read(code))), MEND


@each_language
def test_a_translation_has_the_fields_and_the_plural_forms_of_its_text(code):
    catalogue = read(code)
    for message in messages(catalogue):
        translated = forms(message.string)
        assert len(translated) == (catalogue.num_plurals if message.pluralizable else 1), message.id
        for text in translated:
            assert fields(text) == fields(forms(message.id)[-1]), message.id


@each_language
def test_a_translation_keeps_the_options_and_keys_to_type(code):
    typed = re.compile(r"--[a-z-]+|\([nq?]\)")
    for message in messages(read(code)):
        assert typed.findall(forms(message.string)[0]) == typed.findall(forms(message.id)[0]), message.id


@each_language
def test_the_header_says_who_translated(code):
    assert read(code).last_translator == "model-written"


def test_an_update_keeps_translations_and_adds_new_texts_as_untranslated():
    changed = translations.Catalog()
    changed.add("Hit")
    changed.add("Hit again")
    updated = translations.updated(changed, "de")
    assert [(m.id, m.string) for m in messages(updated)] == [("Hit", "Karte"), ("Hit again", "")]
    assert [m.id for m in translations.untranslated(updated)] == ["Hit again"]
