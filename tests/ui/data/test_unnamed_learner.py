"""The name that the app gives is stored in English, and shown in the learner's language."""

from trainer.storage.learners import shown_learner
from trainer.text.languages import Language, use_language


def test_it_is_translated_and_can_be_typed_as_it_is_shown(launch):
    app = launch("settings")
    use_language(Language.TRADITIONAL)
    names = ["Learner", "Learner (2)", "Learner Lee"]
    assert list(map(shown_learner, names)) == ["學員", "學員 (2)", "Learner Lee"]
    assert app.store.learners.find("學員") == app.store.learners.current == "Learner"
