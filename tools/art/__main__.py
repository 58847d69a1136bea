"""Writes every picture to assets/art."""

from pathlib import Path

from tools.art.gallery import pictures

ART = Path(__file__).resolve().parents[2] / "assets" / "art"


def main() -> None:
    drawn = pictures()
    for name, text in drawn.items():
        (ART / name).parent.mkdir(parents=True, exist_ok=True)
        (ART / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(drawn)} pictures to {ART}")


if __name__ == "__main__":
    main()
