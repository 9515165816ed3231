<!-- Balls hand the spectrum from corner to corner like a bishop, which never leaves its colour of square; the one
     lens makes the step across, and then balls must serve twice. -->
<!-- Foothold: The two prisms stand on different colours, so one stretch runs straight up or down through the lens,
     between the two slanted mirrors.
     Lure: With the lens in the middle column the light gets home on seven pieces, and only the clear target stays
     dark. With it in the far one there are eight diagonals for six balls. -->
<puzzle format="1" id="bishops-tour" title="Bishop's Tour" width="32" height="18" requires="dispersion double-duty lens" intro="A small mirror holds the whole spectrum only where a ball or a lens has gathered it." nudge="Balls hand the light on along diagonals, like a bishop. Can a bishop get from one prism to the other?">
  <sockets id="squares" points="7.95,11.95 13.85,11.95 19.75,11.95 25.65,11.95 7.95,6.05 13.85,6.05 19.75,6.05 25.65,6.05"/>
  <sockets id="sides" points="16.8,11.95 28.6,11.95 16.8,6.05 28.6,6.05"/>
  <sockets id="corners" points="
    10.9,14.9 16.8,14.9 22.7,14.9 28.6,14.9
    10.9,9 16.8,9 28.6,9
    10.9,3.1 16.8,3.1 22.7,3.1 28.6,3.1"/>
  <sockets id="far-corners" points="16.8,14.9 28.6,14.9 16.8,9 28.6,9 16.8,3.1 28.6,3.1"/>
  <prism x="5" y="3.1" angle="15" points="-0.60735572597,-1.3 -0.60735572597,1.3 0.60735572597,1.3" index="1.9362384144" dispersion="0.25119309016"/>
  <laser x="2.58518543428" y="2.45295238724" angle="15" color="red green blue"/>
  <prism x="5" y="9" angle="15" points="-0.60735572597,-1.3 -0.60735572597,1.3 0.60735572597,1.3" index="1.9362384144" dispersion="0.25119309016"/>
  <target x="2.3" y="8.28" radius="0.5" needs="red green blue"/>
  <target x="22.7" y="9" radius="0.5" needs="red green blue" clear="true"/>
  <wall x="2" y="15" width="4" height="6"/>
  <wall x="6" y="16.75" width="4" height="2.5"/>
  <wall x="20" y="17.4" width="24" height="1.2"/>
  <wall x="19.75" y="0.6" width="24.5" height="1.2"/>
  <wall x="31.4" y="9" width="1.2" height="15.6"/>
  <tray>
    <ball id="ball-1" radius="1.7" index="1.53564375506" dispersion="0" sockets="squares"/>
    <ball id="ball-2" radius="1.7" index="1.53564375506" dispersion="0" sockets="squares"/>
    <ball id="ball-3" radius="1.7" index="1.53564375506" dispersion="0" sockets="squares"/>
    <ball id="ball-4" radius="1.7" index="1.53564375506" dispersion="0" sockets="squares"/>
    <ball id="ball-5" radius="1.7" index="1.53564375506" dispersion="0" sockets="squares"/>
    <ball id="ball-6" radius="1.7" index="1.53564375506" dispersion="0" sockets="squares"/>
    <lens id="lens" length="2.2" radius="2.4" index="1.77745700314" dispersion="0" sockets="sides"/>
    <mirror id="mirror-1" length="1.5" allow="rotate" angle-step="90" sockets="corners"/>
    <mirror id="mirror-2" length="1.5" allow="rotate" angle-step="90" sockets="corners"/>
    <mirror id="mirror-3" length="1.5" allow="rotate" angle-step="90" sockets="corners"/>
    <mirror id="slant-1" angle="22.5" length="1.5" sockets="far-corners"/>
    <mirror id="slant-2" angle="157.5" length="1.5" sockets="far-corners"/>
  </tray>
  <solution>
    <move piece="ball-1" x="7.95" y="6.05"/>
    <move piece="ball-2" x="13.85" y="11.95"/>
    <move piece="ball-3" x="19.75" y="11.95"/>
    <move piece="ball-4" x="25.65" y="6.05"/>
    <move piece="ball-5" x="19.75" y="6.05"/>
    <move piece="ball-6" x="7.95" y="11.95"/>
    <move piece="lens" x="28.6" y="6.05"/>
    <move piece="mirror-1" x="16.8" y="14.9"/>
    <move piece="mirror-2" x="22.7" y="3.1"/>
    <move piece="mirror-3" x="10.9" y="14.9"/>
    <move piece="slant-1" x="28.6" y="3.1"/>
    <move piece="slant-2" x="28.6" y="9"/>
  </solution>
</puzzle>
