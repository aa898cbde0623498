"""Measuring reportlint on labelled reports. docs/development.md describes the cases."""
