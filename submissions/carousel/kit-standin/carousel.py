import json,os,time
from art import pics
class Node:
    def __init__(s,d):
        s.d=d
        s.prev=s
        s.next=s
    def getData(s): return s.d
    def setData(s,d): s.d=d
    def getPrev(s): return s.prev
    def setPrev(s,p): s.prev=p
    def getNext(s): return s.next
    def setNext(s,n): s.next=n
class CircularDoublyLinkedList:
    def __init__(s,cap):
        s.cap=cap
        s.cur=None
        s.k=0
    def getCurrent(s): return s.cur
    def add(s,d,p):
        s.cur=Node(d)
        s.k+=1
        if p:
            s.cur.prev,s.cur.next=p,p.next
            p.next.prev=s.cur
            p.next=s.cur
    def remove(s):
        p,n=s.cur.prev,s.cur.next
        p.next,n.prev=n,p
        s.k-=1
        s.cur=p if s.k else None
j=json.load(open("emojis.json",encoding="utf-8"))
c=CircularDoublyLinkedList(5)
go=True
while go:
    os.system("clear||cls")
    if c.k==1:
        print(pics[0].replace("@",c.cur.d[1]))
    if c.k>1:
        t=pics[1]
        t=t.replace("@",c.cur.prev.d[1],1)
        t=t.replace("@",c.cur.d[1],1)
        t=t.replace("@",c.cur.next.d[1],1)
        print(t)
    print("commands")
    print("ADD: add emoji")
    if c.k>0:
        print("DEL: delete emoji")
        print("INFO: emoji info")
    if c.k>1:
        print("L: move left")
        print("R: move right")
    print("Q: quit")
    x=input(">>").lower()
    if x=="add":
        if c.k<c.cap:
            e=None
            while not e:
                y=input("what do you want to add? ").lower()
                for g in j:
                    for z in g["emojis"]:
                        if z==y:
                            e=[z,g["emojis"][z],g["class"]]
                if not e:
                    print("invalid emoji name")
            if c.k==0:
                c.add(e,None)
            else:
                ok=False
                while not ok:
                    w=input("which side (left/right) ").lower()
                    if w=="left":
                        c.add(e,c.cur.prev)
                        ok=True
                    elif w=="right":
                        c.add(e,c.cur)
                        ok=True
                    else:
                        print("invalid side")
        else:
            print("You cannot add emojis! Carousel is Full.")
    elif x=="del" and c.k>0:
        c.remove()
    elif x=="info" and c.k>0:
        print("Object:",c.cur.d[0])
        print("Sym:",c.cur.d[1])
        print("Class:",c.cur.d[2])
        time.sleep(1)
        input("press enter to continue")
    elif x=="l" and c.k>1:
        c.cur=c.cur.prev
    elif x=="r" and c.k>1:
        c.cur=c.cur.next
    elif x=="q":
        go=False
    else:
        print("invalid menu option")
    time.sleep(1)
