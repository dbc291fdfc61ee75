# The tests that need a real window.
