class Art:
  '''Pictures for the carousel.'''

  def single(self, a):
    '''One window.'''
    return '\n'.join(['         ↓↓', '      ########', '      #  ' + a + '  #', '      ########'])

  def triple(self, a, b, c):
    '''Three windows.'''
    edge = '####  ########  ####'
    return '\n'.join(['         ↓↓', edge, a + ' #  #  ' + b + '  #  # ' + c, edge])
