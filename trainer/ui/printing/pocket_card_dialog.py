"""Asking where to save the pocket card."""

from PySide6.QtWidgets import QWidget

from trainer.i18n import tr
from trainer.storage.preferences import HOUSE
from trainer.ui.kit.services import Services


def save_pocket_card(services: Services, parent: QWidget) -> None:
    # Imported here, as printing is slow to load and seldom wanted.
    from trainer.ui.kit.files import save_as
    from trainer.ui.printing.pocket_card import write_pocket_card

    title, kinds, house = tr("Save the pocket card"), tr("PDF files (*.pdf)"), services.get(HOUSE)
    save_as(parent, title, "pocket-card.pdf", kinds, lambda path: write_pocket_card(path, house))
