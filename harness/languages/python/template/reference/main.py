"""Asks for a name until it gets one, and greets it."""


def main() -> None:
    name = ""
    while name == "":
        name = input("Name? ")
    print(f"Hello, {name}!")


if __name__ == "__main__":
    main()
