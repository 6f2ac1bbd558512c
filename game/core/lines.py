def decode(content: bytes) -> str:
    return content.decode("utf-8-sig", errors="replace")
