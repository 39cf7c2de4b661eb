"""The rehearsal visit: the mistakes that its dealer makes, and the review afterwards."""
