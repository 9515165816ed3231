"""Sentences for people, made from problems."""
