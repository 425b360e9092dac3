"""What is made from the built site: notebooks, slides, assignments, the PDF and the archive."""
