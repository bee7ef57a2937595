"""Devices end here: mouse, touch, keys and pads become intents and contacts."""
