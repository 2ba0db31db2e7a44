"""Asks for the host's code. An address will do too."""

from collections.abc import Callable
from functools import partial

from tabletop.base.address import Address
from tabletop.i18n.translate import tr
from tabletop.net.codes import EXAMPLE, Code, code_or_address
from tabletop.screens.common.address_keypad import AddressKeypad
from tabletop.ui.window.app import App

LONGEST = 120  # A code may be pasted with the sentence round it.


def code_entry(
    app: App, text: str, call: Callable[[Code | Address], object], mending: bool
) -> AddressKeypad:
    def read(text: str) -> Callable[[], object]:
        where = code_or_address(text)
        app.change(address=text if isinstance(where, Address) else "")
        return partial(call, where)

    hint = tr("It is like {code}. On one network, the host's address will do too.", code=EXAMPLE)
    keypad = AddressKeypad(app, tr("The code on your friend's screen"), text, LONGEST, read, hint)
    if mending:
        keypad.editor.move_to(len(text))  # Or the first letter typed would replace it all.
    return keypad
