import { expect, test } from 'vitest'
import { List } from './List.ts'

const pets = (): List<string> =>
  'cat dog eel'.split(' ').reduce((list, pet) => {
    list.append(pet)
    return list
  }, new List<string>())

test('insertAfter known pets', () => {
  const list = pets()
  const results = ['cat', 'dog', 'eel'].map((pet) => list.insertAfter(pet, pet.toUpperCase()))
  expect(results).toEqual([true, true, true])
  expect(list.toString()).toMatch(/^=cat=CAT=dog=DOG=eel=EEL$/)
  expect(list.getSize()).toBe(6)
})

test('insertBefore known pets', () => {
  const list = pets()
  const results = ['cat', 'dog', 'eel'].map((pet) => list.insertBefore(pet, pet.toUpperCase()))
  expect(results).toEqual([true, true, true])
  expect(list.toString()).toMatch(/^=CAT=cat=DOG=dog=EEL=eel$/)
  expect(list.getSize()).toBe(6)
})

test('insertAfter a stray', () => {
  const list = pets()
  expect(list.insertAfter('yak', 'YAK')).toBe(false)
  expect(list.getSize() + list.toString()).toBe('3=cat=dog=eel')
})

test('insertBefore a stray', () => {
  const list = pets()
  expect(list.insertBefore('yak', 'YAK')).toBe(false)
  expect(list.getSize() + list.toString()).toBe('3=cat=dog=eel')
})

test('toString', () => {
  expect(pets().toString()).toMatch(/^=cat=dog=eel$/)
})
