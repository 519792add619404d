"""The ONNX model that reads a message, and the queue in front of it."""
