"""Reads the public headers into api.json, and writes every binding from that."""
