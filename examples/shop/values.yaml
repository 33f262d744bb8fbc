# The page names the shop's region.
region: nowhere

# The Service's port.
port: 80

# An image that serves /usr/share/nginx/html on port 80, such as nginx. Without one the chart has no pods, and so it also
# becomes ready on the sandbox's clusters, which have no nodes.
image: ""
replicas: 1
