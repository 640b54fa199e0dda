name: str = input("Name? ")
print(f"Hello, {name}!")
