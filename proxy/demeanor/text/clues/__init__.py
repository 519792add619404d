"""Recognise labels, stamps, blocks and a person's voice. Nothing here sets any text aside."""
