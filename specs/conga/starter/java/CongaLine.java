import java.util.NoSuchElementException;
import java.util.Scanner;

/** A Conga line that people join through a menu. */
public class CongaLine {
    private static final String NAME_PROMPT = "\nWhat is your name? ";
    private static final String QUIT = "4";
    private static final String MENU = """
        Please enter:
         1 to join the Conga line at the end
         2 to join the Conga line after a particular person
         3 to join the Conga line before a particular person
         4 to quit
        -->\s""";

    private final List<String> line = new List<>();
    private final Scanner input = new Scanner(System.in);

    /** Starts the line with the two people that a Conga needs. */
    public CongaLine(String firstPerson, String secondPerson) {
        line.append(firstPerson);
        line.append(secondPerson);
    }

    /** Offers the menu until the user quits or the input ends. */
    public void run() {
        System.out.println(line.getFirst() + " and " + line.getLast() + " have started a Conga Line!");
        try {
            for (String choice = offerMenu(); !choice.equals(QUIT); choice = offerMenu()) {
                carryOut(choice);
            }
        } catch (NoSuchElementException endOfInput) {
            System.out.println();
        }
    }

    /** Shows the dancers, their chant and the menu, and returns what the user chooses. */
    private String offerMenu() {
        // System.out.println("\n " + line + "\n");
        System.out.println("Conga, Conga, Con-GA!  Conga, Conga, Con-GA!\n");
        return ask(MENU);
    }

    /** Acts on one menu choice. */
    private void carryOut(String choice) {
        switch (choice) {
            case "1" -> line.append(ask(NAME_PROMPT));
            case "2" -> joinAfter();
            case "3" -> joinBefore();
            default -> System.out.println("\n*** " + choice + " is not a valid choice!\n");
        }
    }

    /** Adds a dancer behind the person they choose. */
    private void joinAfter() {
        String name = ask(NAME_PROMPT);
        String partner = ask("Who do you want to follow? ");
        // if (!line.insertAfter(partner, name)) {
        //     System.out.println("\n*** " + partner + " is not dancing!");
        // }
    }

    /** Adds a dancer ahead of the person they choose. */
    private void joinBefore() {
        String name = ask(NAME_PROMPT);
        String partner = ask("Who do you want to precede? ");
        // if (!line.insertBefore(partner, name)) {
        //     System.out.println("\n*** " + partner + " is not dancing!");
        // }
    }

    /** Shows a prompt and reads one line. Throws NoSuchElementException at the end of input. */
    private String ask(String prompt) {
        System.out.print(prompt);
        return input.nextLine().trim();
    }
}
