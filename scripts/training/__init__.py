"""Fitting the model in src/binding/model.txt."""
