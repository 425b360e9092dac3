"""Run the lessons, and remember their outputs for as long as those hold."""
