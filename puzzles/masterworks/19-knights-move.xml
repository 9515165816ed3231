<!-- Red leaks from the back of a prism by a knight's move while the other colour turns, and only the back of a
     second prism can join them again. -->
<!-- Foothold: Each clear target is a knight's move from a corner socket, and both lines lead to the middle, where
     one mirror must take both reds.
     Lure: Green can go along the middle row and share that mirror too, but then it needs a fifth to reach its
     prism. -->
<puzzle format="1" id="knights-move" title="Knight's Move" width="32" height="18" requires="dispersion total-internal-reflection both-faces" intro="This glass is too weak to hold red. What a prism parts, another can join." nudge="Red leaves a prism two squares on and one aside. Which prisms could the clear targets lie behind?">
  <sockets id="board" points="
    5.2,14.4 13.3,14.4 16,14.4 18.7,14.4
    5.2,9 16,9 18.7,9 26.8,9
    5.2,3.6 13.3,3.6 16,3.6 18.7,3.6 26.8,3.6"/>
  <laser x="18.7" y="1.8" angle="90" color="red blue"/>
  <laser x="2.5" y="3.6" angle="0" color="red green"/>
  <target x="29.5" y="3.6" radius="0.6" needs="red blue"/>
  <target x="18.7" y="16.6" radius="0.6" needs="red green"/>
  <target x="10.6" y="6.3" radius="0.45" needs="red" clear="true"/>
  <target x="21.4" y="6.3" radius="0.45" needs="red" clear="true"/>
  <wall x="26.75" y="15" width="10.5" height="6"/>
  <wall x="30.75" y="9" width="2.5" height="6"/>
  <wall x="1.25" y="12" width="2.5" height="12"/>
  <wall x="9.25" y="17.25" width="13.5" height="1.5"/>
  <tray>
    <prism id="south-west" angle="270" points="-0.9,-0.9 0.9,-0.9 0.9,0.9" index="1.5" dispersion="0.09554627665" sockets="board"/>
    <mirror id="mirror-1" angle="45" length="1.6" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-2" angle="45" length="1.6" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-3" angle="45" length="1.6" allow="rotate" angle-step="90" sockets="board"/>
    <mirror id="mirror-4" angle="45" length="1.6" allow="rotate" angle-step="90" sockets="board"/>
    <prism id="north-east" angle="90" points="-0.9,-0.9 0.9,-0.9 0.9,0.9" index="1.5" dispersion="0.09554627665" sockets="board"/>
    <prism id="north-west-1" angle="180" points="-0.9,-0.9 0.9,-0.9 0.9,0.9" index="1.5" dispersion="0.09554627665" sockets="board"/>
    <prism id="north-west-2" angle="180" points="-0.9,-0.9 0.9,-0.9 0.9,0.9" index="1.5" dispersion="0.09554627665" sockets="board"/>
  </tray>
  <solution>
    <move piece="south-west" x="18.7" y="3.6"/>
    <move piece="mirror-1" x="16" y="3.6"/>
    <rotate piece="mirror-1" angle="135"/>
    <move piece="mirror-2" x="16" y="9"/>
    <move piece="mirror-3" x="26.8" y="9"/>
    <rotate piece="mirror-3" angle="135"/>
    <move piece="mirror-4" x="5.2" y="14.4"/>
    <move piece="north-east" x="26.8" y="3.6"/>
    <move piece="north-west-1" x="5.2" y="3.6"/>
    <move piece="north-west-2" x="18.7" y="14.4"/>
  </solution>
</puzzle>
