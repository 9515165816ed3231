"""Pieces as data, and XML in and out."""
