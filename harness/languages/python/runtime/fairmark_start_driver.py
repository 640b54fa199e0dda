"""Starts fairmark_driver. Python would compile a script afresh each time, where an import finds its bytecode."""

import gc

if __name__ == "__main__":
    gc.disable()
    import fairmark_driver

    fairmark_driver.serve()
