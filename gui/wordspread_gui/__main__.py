"""Open the window with `python -m wordspread_gui`."""

from wordspread_gui.app import main

if __name__ == "__main__":
    main()
