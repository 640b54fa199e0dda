"""Asks for a name until it gets one, and greets it."""


def main() -> None:
    print("Write your program here.")


if __name__ == "__main__":
    main()
