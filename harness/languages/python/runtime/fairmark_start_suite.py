"""Starts fairmark_suite. A quarter of the time that pytest takes to import goes on looking for garbage."""

import gc

if __name__ == "__main__":
    gc.disable()
    import fairmark_suite

    fairmark_suite.main()
