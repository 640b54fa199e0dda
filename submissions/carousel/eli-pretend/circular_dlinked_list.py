class DoublyLinkedListNode:
  '''Node for the list.'''

  def __init__(self, initData, initNext, initPrevious):
    '''Stores all three.'''
    self.data = initData
    self.next = initNext
    self.previous = initPrevious

  def getData(self):
    '''Gives data.'''
    return self.data

  def getNext(self):
    '''Gives next.'''
    return self.next

  def getPrevious(self):
    '''Gives previous.'''
    return self.previous

  def setData(self, newData):
    '''Sets data.'''
    self.data = newData

  def setNext(self, newNext):
    '''Sets next.'''
    self.next = newNext

  def setPrevious(self, newPrevious):
    '''Sets previous.'''
    self.previous = newPrevious


class CircularDoublyLinkedList:
  '''The head is the frame in the middle.'''
  MAX_SIZE = 5

  def __init__(self):
    '''Starts off empty.'''
    self.head = None
    self.length = 0

  def getCurrent(self):
    '''Gives the head.'''
    return self.head

  def getLeft(self):
    '''Goes all the way around to the node before the head.'''
    walker = self.head
    for _ in range(self.length - 1):
      walker = walker.getNext()
    return walker

  def addAfter(self, spot, item):
    '''New head after spot (None the first time).'''
    self.head = DoublyLinkedListNode(item, None, spot)
    if spot is None:
      self.head.setNext(self.head)
      self.head.setPrevious(self.head)
    else:
      self.head.setNext(spot.getNext())
      spot.setNext(self.head)
    self.length = self.length + 1

  def deleteCurrent(self):
    '''Cuts out the head.'''
    behind = self.getLeft()
    behind.setNext(self.head.getNext())
    self.length = self.length - 1
    self.head = behind if self.length != 0 else None
