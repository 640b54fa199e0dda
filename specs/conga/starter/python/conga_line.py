"""The Conga line's dialogue."""

from linked_list import List

CHANT = "Conga, Conga, Con-GA!  Conga, Conga, Con-GA!\n"
NAME_PROMPT = "\nWhat is your name? "
MENU = """Please enter:
 1 to join the Conga line at the end
 2 to join the Conga line after a particular person
 3 to join the Conga line before a particular person
 4 to quit
--> """


def ask(prompt: str) -> str:
    """Show the prompt and read one line. Raise EOFError at the end of input."""
    return input(prompt).strip()


class CongaLine:
    """A Conga line that people join through a menu."""

    def __init__(self, first_person: str, second_person: str) -> None:
        """Start the line with the two people that a Conga needs."""
        self._line: List[str] = List()
        self._line.append(first_person)
        self._line.append(second_person)

    def run(self) -> None:
        """Offer the menu until the user quits."""
        print(f"{self._line.get_first()} and {self._line.get_last()} have started a Conga Line!")
        while True:
            self._show_line()
            choice = ask(MENU)
            if choice == "1":
                self._join_at_end()
            elif choice == "2":
                self._join_after()
            elif choice == "3":
                self._join_before()
            elif choice == "4":
                return
            else:
                print(f"\n*** {choice} is not a valid choice!\n")

    def _show_line(self) -> None:
        """Show the dancers and their chant."""
        # print(f"\n {self._line}\n")
        print(CHANT)

    def _join_at_end(self) -> None:
        """Add a dancer at the end of the line."""
        self._line.append(ask(NAME_PROMPT))

    def _join_after(self) -> None:
        """Add a dancer behind the person they choose."""
        name = ask(NAME_PROMPT)
        partner = ask("Who do you want to follow? ")
        # if not self._line.insert_after(partner, name):
        #     print(f"\n*** {partner} is not dancing!")

    def _join_before(self) -> None:
        """Add a dancer ahead of the person they choose."""
        name = ask(NAME_PROMPT)
        partner = ask("Who do you want to precede? ")
        # if not self._line.insert_before(partner, name):
        #     print(f"\n*** {partner} is not dancing!")
