"""What is asked and shown: drills as data, questions, forms, scenes and papers."""
