"""The parts of a deck's build: its source, the forms that it takes, and their templates."""
