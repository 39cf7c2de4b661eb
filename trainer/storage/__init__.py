"""Everything kept in the data folder, and shoe files. No Qt."""
