"""Azgaar's Fantasy Map Generator: .map files and Full JSON."""
