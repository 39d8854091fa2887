# The tileway command.
