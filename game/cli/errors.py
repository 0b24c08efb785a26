"""How the command line ends when it cannot do what was asked."""


class UsageError(Exception):
    """Something that the user can put right. It ends the program with one line and status 2."""
