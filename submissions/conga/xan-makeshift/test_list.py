from linked_list import List


def trio():
    band = List()
    for player in ("oboe", "harp", "tuba"):
        band.append(player)
    return band


def test_str():
    assert str(trio()) == "=oboe=harp=tuba"
    assert str(List()) == ""


def test_insert_after():
    band = trio()
    assert band.insert_after("oboe", "1")
    assert band.insert_after("harp", "2")
    assert band.insert_after("tuba", "3")
    assert not band.insert_after("drum", "4")
    assert str(band) == "=oboe=1=harp=2=tuba=3"
    assert band.get_size() == 6


def test_insert_before():
    band = trio()
    assert band.insert_before("oboe", "1")
    assert band.insert_before("harp", "2")
    assert band.insert_before("tuba", "3")
    assert not band.insert_before("drum", "4")
    assert str(band) == "=1=oboe=2=harp=3=tuba"
    assert band.get_size() == 6
