<!-- The short mirror must grow to turn the whole ribbon, and the long one shrink to pick out its middle. -->
<puzzle format="1" id="cut-to-fit" title="Cut to Fit" width="24" height="14" requires="double-duty short long" intro="Pull the square handle to resize a mirror." nudge="Red and violet lie as far apart as their targets. Must green be turned only once?">
  <laser x="2" y="12" color="red"/>
  <laser x="2" y="10.5" color="green"/>
  <laser x="2" y="9" color="violet"/>
  <mirror id="short" x="5" y="4" angle="135" length="2" allow="move resize" rail="5,4 5,10.5 15,10.5" min-size="1" max-size="5"/>
  <mirror id="long" x="21" y="10.5" angle="135" length="5" allow="move resize" rail="21,10.5 17,10.5 17,6 8,6" min-size="2" max-size="6"/>
  <target x="9.5" y="2.2" radius="0.5" needs="red"/>
  <target x="12.5" y="2.2" radius="0.5" needs="violet"/>
  <target x="21" y="6" radius="0.5" needs="green"/>
  <wall x="19.5" y="1.5" width="9" height="3"/>
  <wall x="3.5" y="0.75" width="7" height="1.5"/>
  <solution>
    <resize piece="short" size="4.7"/>
    <move piece="short" x="11" y="10.5"/>
    <resize piece="long" size="2.5"/>
    <move piece="long" x="11" y="6"/>
  </solution>
</puzzle>
