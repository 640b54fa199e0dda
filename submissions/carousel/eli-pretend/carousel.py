import json
import os
import time
from art import Art
from circular_dlinked_list import CircularDoublyLinkedList

symbols = {}
classes = {}
frames = CircularDoublyLinkedList()


def readFile():
  '''Fills the two dictionaries.'''
  with open('emojis.json', 'r', encoding='utf-8') as f:
    for block in json.loads(f.read()):
      symbols.update(block['emojis'])
      classes.update(dict.fromkeys(block['emojis'], block['class']))


def askUntil(question, allowed):
  '''Asks once, then reads until the answer is allowed.'''
  print(question)
  answer = input('>>').lower()
  while answer not in allowed:
    print('Invalid input')
    answer = input('>>').lower()
  return answer


def printCarousel():
  '''Shows the windows.'''
  head = frames.getCurrent()
  if frames.length == 1:
    print(Art().single(symbols[head.getData()]))
  if frames.length >= 2:
    print(Art().triple(*(symbols[n.getData()] for n in (frames.getLeft(), head, head.getNext()))))


def getCommand():
  '''Shows the menu and reads from it.'''
  lines = ['ADD: Insert an emoji']
  if frames.length >= 1:
    lines += ['DEL: Erase the emoji', 'INFO: Show emoji facts']
  if frames.length >= 2:
    lines += ['L: Scroll left', 'R: Scroll right']
  lines += ['Q: Quit']
  return askUntil('\n'.join(lines), [line.split(':')[0].lower() for line in lines])


def addEmoji():
  '''Adds one if it fits.'''
  if frames.length == frames.MAX_SIZE:
    print('You cannot add emojis! Carousel is Full. Delete one first.')
    return
  name = askUntil('What emoji do you want to add?', symbols)
  spot = frames.getCurrent()
  if spot and askUntil('What side do you want it on? (left/right)', ['left', 'right']) == 'left':
    spot = frames.getLeft()
  frames.addAfter(spot, name)


def printInfo():
  '''Shows the facts.'''
  name = frames.getCurrent().getData()
  print('Object: %s\nSym: %s\nClass: %s' % (name, symbols[name], classes[name]))
  time.sleep(1)
  input('Click any button to continue ')


def main():
  '''Main loop.'''
  readFile()
  command = getCommand()
  while command != 'q':
    if command == 'l':
      frames.head = frames.getLeft()
    elif command == 'r':
      frames.head = frames.head.getNext()
    else:
      {'add': addEmoji, 'del': frames.deleteCurrent, 'info': printInfo}[command]()
    time.sleep(1)
    os.system('cls')
    printCarousel()
    command = getCommand()


if __name__ == '__main__':
  main()
