<!-- Two colour splitters sort four colours when the second is stretched across both beams from the first. -->
<puzzle format="1" id="sorting-office" title="Sorting Office" width="24" height="14" requires="double-duty warm middle" nudge="Both splitters reflect yellow, so their order matters. How far can one of them reach?">
  <laser x="2" y="9.5" color="red yellow green blue"/>
  <splitter id="middle" x="4.5" y="9.5" angle="135" reflects="yellow green" allow="move resize" rail="4,9.5 20,9.5" min-size="2" max-size="9.5"/>
  <splitter id="warm" x="19" y="9.5" angle="135" reflects="red yellow" allow="move resize" rail="4,9.5 20,9.5" min-size="2" max-size="9.5"/>
  <mirror x="7" y="6.5" angle="135" length="2"/>
  <target x="22" y="9.5" needs="blue"/>
  <target x="22" y="6.5" needs="red"/>
  <target x="13" y="2.5" needs="green"/>
  <target x="16" y="2.5" needs="yellow"/>
  <wall x="5" y="1.75" width="10" height="3.5"/>
  <wall x="21.5" y="1.75" width="5" height="3.5"/>
  <wall x="12" y="13.5" width="24" height="1"/>
  <solution>
    <move piece="middle" x="13" y="9.5"/>
    <resize piece="middle" size="9"/>
    <move piece="warm" x="7" y="9.5"/>
  </solution>
</puzzle>
