"""The screens of the rehearsal visit."""
