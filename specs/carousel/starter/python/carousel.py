"""The Emoji Carousel. README.md says what to write."""


def main() -> None:
    print("The carousel is not written yet.")


if __name__ == "__main__":
    main()
