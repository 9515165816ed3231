"""Rooms that take many stages, or a piece in a mover's way. Each is the inside of a puzzle and its attributes."""

RAIL = '<laser x="2" y="4" color="red"/><mirror id="m" x="17" y="4" angle="45" allow="move" rail="8,4 28,4"/>'
SWITCH = '<switch id="s" x="10" y="15"/>'
TARGET = '<target x="25" y="15"/>'
DOOR = '<door x="24" y="11" width="6" wire="s"/>'
BLOCK = '<wall id="w" width="1" height="1"/>'


def tray(*pieces):
    return f"<tray>{''.join(pieces)}</tray>"


def latches(count, in_sequence=False):
    """One mirror sets them one by one. In sequence, each opens the way to the one that is written before it."""
    end = 3 * count + 8
    body = f'<laser x="2" y="4"/><mirror id="m" x="4" y="4" angle="45" length="1" allow="move" rail="4,4 {end},4"/>'
    for number in range(count):
        x = 6 + 3 * number
        body += f'<switch id="s{number}" x="{x}" y="15" latch="true"/>'
        if in_sequence and number < count - 1:
            body += f'<door x="{x}" y="11" width="2" wire="s{number + 1}"/>'
    wire = " ".join(f"s{number}" for number in range(count))
    return f'{body}<door x="{end - 1}" y="11" wire="{wire}"/><target x="{end - 1}" y="15"/>', f'width="{end + 4}"'


# The carried mirror is lit from the left, and hits the target when it has gone a little under half of its way.
_CARRIED = '<laser x="14" y="9" color="green"/><target x="22" y="16" radius="0.5" needs="green"/>'
_TURNED = f'{_CARRIED}<mirror x="22" y="9" angle="10" length="4"><motor turn="80" wire="s"/></mirror>'
_LATCH = SWITCH.replace("/>", ' latch="true"/>')
_SPRUNG = """<laser x="4" y="16" angle="270" color="red"/><intensifier x="4" y="13"/>
<mirror id="m" x="4" y="6" angle="30" allow="rotate"/><ice x="16" y="13.4"/>
<mirror x="16" y="15.5" angle="45" length="2"><spring by="0,-13"/></mirror>
<laser x="30" y="8" angle="180" color="green"/><target x="16.3" y="1" radius="0.4" needs="green"/>"""

WITH_A_STOP = {
    "sliding door": RAIL + SWITCH + DOOR + TARGET + tray(BLOCK),
    "swinging door": RAIL
    + SWITCH
    + '<wall x="24.5" y="10" width="4" height="0.4"><motor turn="90" pivot="-2,0" wire="s"/></wall>'
    + TARGET
    + tray(BLOCK),
    "door that a latch shuts": RAIL
    + _LATCH
    + '<door x="24" y="11" width="6" wire="s" invert="true"/><door x="25" y="13" wire="s"/>'
    + TARGET
    + tray(BLOCK),
    "glass": RAIL
    + SWITCH
    + DOOR
    + TARGET
    + '<zone id="z" x="16" y="12" width="30" height="8"/><ball id="w" x="4" y="12" allow="move" zone="z"/>',
    "stop on a rail": RAIL
    + SWITCH
    + DOOR
    + TARGET
    + '<wall id="w" x="23" y="7" width="1" height="1" allow="move" rail="23,6 23,16"/>',
    "stop that turns": RAIL
    + SWITCH
    + DOOR
    + TARGET
    + '<wall id="w" x="22.6" y="9.5" width="3.4" height="0.3" allow="rotate"/>',
    "socketed stop": RAIL
    + SWITCH
    + DOOR
    + TARGET
    + '<sockets id="b" points="5,10 14,11 23,11 26.5,11 23,7"/>'
    + tray(BLOCK.replace("/>", ' sockets="b"/>')),
    "shutter that never rests": RAIL
    + '<wall x="21" y="11" width="3" height="0.4"><motor by="4,0" seconds="0.1" period="0.8"/></wall>'
    + TARGET
    + tray(BLOCK),
    "sockets for mirror and stop": '<laser x="2" y="4" color="red"/>'
    + '<sockets id="b" points="10,4 17,4 25,4 14,11 23,11 26.5,11"/>'
    + SWITCH
    + DOOR
    + TARGET
    + tray('<mirror angle="135" allow="rotate" angle-step="90" sockets="b"/>', BLOCK.replace("/>", ' sockets="b"/>')),
    "two doors": RAIL
    + SWITCH
    + DOOR
    + '<switch id="t" x="14" y="15"/><door x="24" y="8" width="6" wire="t"/>'
    + TARGET
    + tray(BLOCK, BLOCK.replace('"w"', '"v"')),
    "door before a latch": RAIL
    + SWITCH
    + DOOR
    + '<switch id="t" x="25" y="15" latch="true"/><door x="14" y="11" wire="t"/><target x="14" y="15"/>'
    + tray(BLOCK),
    "motor that turns a mirror": RAIL + SWITCH + _TURNED + tray(BLOCK),
    "latched motor": RAIL + _LATCH + _TURNED + '<target x="27" y="15" needs="red"/>' + tray(BLOCK),
    "motor that slides a mirror": RAIL
    + SWITCH
    + '<mirror x="14" y="9" angle="45" length="2"><motor by="14,0" seconds="0.5" wire="s"/></mirror>'
    + '<laser x="12" y="9" color="green"/><target x="22" y="16" radius="0.25" needs="green"/>'
    + tray(BLOCK),
    "door and two free mirrors": '<laser x="2" y="4" color="red"/><wall x="22" y="3.75" width="1" height="7.5"/>'
    + '<wall x="22" y="14.25" width="1" height="7.5"/><door x="22" y="9" angle="90" wire="s"/><target x="30" y="16"/>'
    + SWITCH
    + tray('<mirror allow="rotate"/>', '<mirror allow="rotate"/>', BLOCK),
    "spring": _SPRUNG + tray(BLOCK),
}
