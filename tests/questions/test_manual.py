from pathlib import Path
from runpy import run_path

SCRIPT = Path(__file__).parents[2] / "scripts/write_question_docs.py"


def test_the_reference_and_the_cookbook_are_up_to_date():
    for page, text in run_path(str(SCRIPT))["pages"]():
        assert page.read_text(encoding="utf-8") == text, f"run {SCRIPT.name}"
