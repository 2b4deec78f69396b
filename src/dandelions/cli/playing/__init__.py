"""The parts of `dandelions play`."""
