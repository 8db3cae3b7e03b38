"""The lab: does a deal loop, how long do games last, and how many deals never end?

Import the module you need. Nothing is imported here, so that small questions start quickly.
"""
