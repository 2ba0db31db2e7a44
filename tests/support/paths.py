from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests/fixtures"
# Positions are set with these cards, so that tuning the shipped ones breaks no test of a rule.
FIRST_DECK = FIXTURES / "bomba-usual-deck-1.toml"
