"""The command line: thin subcommands that never import Qt."""
