"""A hosted night: races for an audience with paper tickets, and its accounts."""
